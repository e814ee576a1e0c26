#include "engine/video/raw/RawVideoSource.h"

#include "engine/core/FileIo.h"

#include <QFileInfo>
#include <QMap>
#include <QXmlStreamReader>

namespace spatter {
namespace {

/// A header's values, by a .cih key or by the path of a .cihx element.
class PhotronHeader {
public:
    explicit PhotronHeader(const QByteArray& bytes)
    {
        if (const qsizetype start = bytes.indexOf("<cih>"); start >= 0)
            parseXml(bytes.mid(start, bytes.indexOf("</cih>") + 6 - start));
        else
            parseLines(bytes);
    }

    [[nodiscard]] QString getText(const char* key, const char* element) const
    {
        return m_values.value(key, m_values.value(QString("cih/") + element)).toLower();
    }
    [[nodiscard]] int getInteger(const char* key, const char* element) const { return getText(key, element).toInt(); }

private:
    void parseLines(const QByteArray& bytes)
    {
        for (const QString& line : QString::fromLatin1(bytes).split('\n')) {
            if (line.trimmed().isEmpty())
                break;
            m_values[line.section(':', 0, 0).trimmed()] = line.section(':', 1).trimmed();
        }
    }

    void parseXml(const QByteArray& bytes)
    {
        constexpr int maxElementDepth = 4;
        // Only ASCII values are used, so the encoding of comments is irrelevant.
        QXmlStreamReader xml(QString::fromLatin1(bytes));
        QStringList path;
        while (!xml.atEnd()) {
            xml.readNext();
            if (xml.isStartElement())
                path << xml.name().toString();
            else if (xml.isEndElement())
                path.removeLast();
            else if (xml.isCharacters() && !xml.isWhitespace() && path.size() <= maxElementDepth)
                m_values[path.join('/')] = xml.text().trimmed().toString();
        }
    }

    QMap<QString, QString> m_values;
};

PixelLayout parsePhotronPixelLayout(const PhotronHeader& header)
{
    PixelLayout pixels{{header.getInteger("Image Width", "imageDataInfo/resolution/width"),
                        header.getInteger("Image Height", "imageDataInfo/resolution/height")}};
    const QString type = header.getText("Color Type", "imageDataInfo/colorInfo/type");
    const int colorBits = header.getInteger("Color Bit", "imageDataInfo/colorInfo/bit");
    const bool isInterleaved = colorBits > 16;
    const auto sensorColor = type == "mono" ? PixelLayout::ColorFormat::Gray : PixelLayout::ColorFormat::Mosaic;
    pixels.colorFormat = isInterleaved ? PixelLayout::ColorFormat::Rgb : sensorColor;
    pixels.bitDepth = pixels.storedBits = isInterleaved ? colorBits / 3 : colorBits;
    if (const int depth = header.getInteger("EffectiveBit Depth", "imageDataInfo/effectiveBit/depth");
        pixels.storedBits == 16 && depth > 8 && depth < 16) {
        pixels.bitDepth = depth;
        pixels.lowPaddingBits =
            header.getText("EffectiveBit Side", "imageDataInfo/effectiveBit/side") == "higher" ? 16 - depth : 0;
    }
    pixels.validateFields();
    return pixels;
}

/// Returns the file with the stem of `path` and one of `suffixes`, in either letter case, or an empty string.
QString findSiblingFile(const QString& path, const QStringList& suffixes)
{
    const QString stem = path.left(path.lastIndexOf('.') + 1);
    for (const QString& suffix : suffixes)
        for (const QString& suffixVariant : {suffix, suffix.toUpper()})
            if (QFileInfo::exists(stem + suffixVariant))
                return stem + suffixVariant;
    return {};
}

} // namespace

QStringList RawLayout::findPhotronFiles(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "mraw" && suffix != "cih" && suffix != "cihx")
        return {};
    QStringList files{suffix == "mraw" ? findSiblingFile(path, {"cihx", "cih"}) : path,
                      suffix == "mraw" ? path : findSiblingFile(path, {"mraw"})};
    if (files[0].isEmpty())
        throw Error(
            path,
            Error::tr("A Photron .mraw file requires a .cihx or .cih file of the same name in the same directory."));
    if (files[1].isEmpty())
        throw Error(path, Error::tr("There is no .mraw file of the same name in the same directory. If the frames were "
                                    "saved as images or as a video, open those."));
    return files;
}

RawLayout RawLayout::parsePhotronFile(const QString& path)
{
    constexpr qint64 maxHeaderBytes = 64 << 20;
    const QStringList files = findPhotronFiles(path);
    const PhotronHeader header(readFile(files[0], maxHeaderBytes));
    RawLayout layout{files[1], parsePhotronPixelLayout(header), 0,
                     header.getInteger("Total Frame", "frameInfo/totalFrame")};
    layout.setConstantStride(QFileInfo(files[1]).size(), 0, layout.pixelLayout.computeImageBytes(),
                             layout.pixelLayout.computeImageBytes());
    if (const int rate = header.getInteger("Record Rate(fps)", "recordInfo/recordRate"); rate > 0)
        layout.fps = static_cast<double>(rate) / std::max(header.getInteger("Save Step", "frameInfo/skipFrame"), 1);
    return layout;
}

} // namespace spatter
