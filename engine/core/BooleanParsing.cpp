#include "engine/core/BooleanParsing.h"

#include "engine/core/NumberParsing.h"

#include <QStringList>

namespace spatter {

std::optional<bool> parseBoolean(const QString& text)
{
    static const QStringList trueWords = QString("yes y true t x ja j wahr 是 真 ✓ ✔ √ ☑").split(' ');
    static const QStringList falseWords = QString("no n false f - – nein falsch 否 假 ✗ ✘ ☐").split(' ');
    const QString word = text.normalized(QString::NormalizationForm_KC).toCaseFolded();
    const std::optional<double> number = parseNumber(word);
    if (number == 1 || trueWords.contains(word))
        return true;
    if (number == 0 || falseWords.contains(word))
        return false;
    return std::nullopt;
}

} // namespace spatter
