#include "engine/video/images/Hdf5File.h"

#include "engine/video/IoError.h"

#include <lzf.h>

#include <array>
#include <cerrno>
#include <mutex>

namespace spatter::hdf5 {
namespace {

std::unique_lock<std::recursive_mutex> lockLibrary()
{
    static std::recursive_mutex mutex;
    std::unique_lock lock(mutex);
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr); // Builds with thread support keep this setting per thread.
    return lock;
}

/// Replaces h5py's LZF filter, whose third parameter is the chunk size, and decompresses `*buffer`. Returns 0 on
/// failure.
std::size_t decompressLzfChunk(unsigned /*flags*/, std::size_t parameterCount, const unsigned* parameters,
                               std::size_t inputBytes, std::size_t* bufferBytes, void** buffer)
{
    const unsigned chunkBytes = parameterCount >= 3 ? parameters[2] : 0;
    void* output = H5allocate_memory(chunkBytes, false);
    const bool isComplete = output != nullptr && lzf_decompress(*buffer, static_cast<unsigned>(inputBytes), output,
                                                                chunkBytes) == chunkBytes;
    if (isComplete) {
        std::swap(*buffer, output);
        *bufferBytes = chunkBytes;
    }
    H5free_memory(output);
    return isComplete ? chunkBytes : 0;
}

/// Debian's plugin for this filter cannot be loaded, because it is not linked to liblzf.
void registerLzfFilter()
{
    constexpr H5Z_filter_t lzfFilterId = 32000;
    const H5Z_class2_t filter{H5Z_CLASS_T_VERS, lzfFilterId, 0, 1, "lzf", nullptr, nullptr, decompressLzfChunk};
    H5Zregister(&filter);
}

hid_t openFile(const QString& path)
{
    const auto lock = lockLibrary();
    registerLzfFilter();
    const Handle accessProperties(H5Pcreate(H5P_FILE_ACCESS));
    H5Pset_file_locking(accessProperties.get(), true, true); // Ignore a file system without locks.
    const hid_t file = H5Fopen(QFile::encodeName(path).constData(), H5F_ACC_RDONLY, accessProperties.get());
    if (file < 0)
        throw Error(Error::tr("This HDF5 file cannot be opened. It is damaged, or a program is still writing it."));
    return file;
}

std::vector<qint64> readShape(hid_t dataset)
{
    const Handle dataspace(H5Dget_space(dataset));
    std::array<hsize_t, H5S_MAX_RANK> sizes{};
    const int rank = H5Sget_simple_extent_dims(dataspace.get(), sizes.data(), nullptr);
    return {sizes.begin(), sizes.begin() + std::max(rank, 0)};
}

bool isNumericType(hid_t type)
{
    return H5Tget_class(type) == H5T_INTEGER || H5Tget_class(type) == H5T_FLOAT;
}

herr_t collectHardLink(hid_t /*group*/, const char* name, const H5L_info_t* link, void* names)
{
    if (link->type == H5L_TYPE_HARD)
        static_cast<QStringList*>(names)->append(QString::fromUtf8(name));
    return 0;
}

herr_t collectAttribute(hid_t /*object*/, const char* name, const H5A_info_t* /*info*/, void* names)
{
    static_cast<QStringList*>(names)->append(QString::fromUtf8(name));
    return 0;
}

std::optional<double> findOwnAttribute(hid_t object, const QStringList& keys)
{
    QStringList names;
    H5Aiterate2(object, H5_INDEX_NAME, H5_ITER_INC, nullptr, collectAttribute, &names);
    for (const QString& name : std::as_const(names)) {
        if (!keys.contains(name, Qt::CaseInsensitive))
            continue;
        const Handle attribute(H5Aopen(object, qUtf8Printable(name), H5P_DEFAULT));
        const Handle dataspace(H5Aget_space(attribute.get()));
        if (double value = 0; H5Sget_simple_extent_npoints(dataspace.get()) == 1 &&
                              H5Aread(attribute.get(), H5T_NATIVE_DOUBLE, &value) >= 0)
            return value;
    }
    return std::nullopt;
}

void validateStorage(hid_t creationProperties, const QString& name)
{
    if (H5Pget_layout(creationProperties) == H5D_VIRTUAL || H5Pget_external_count(creationProperties) > 0)
        throw Error(Error::tr("The dataset \"%1\" only refers to other files. Open those instead.").arg(name));
    for (int index = 0; index < H5Pget_nfilters(creationProperties); ++index) {
        unsigned flags = 0;
        std::size_t valueCount = 0;
        std::array<char, 64> filterName{};
        const H5Z_filter_t filter = H5Pget_filter2(creationProperties, index, &flags, &valueCount, nullptr,
                                                   filterName.size() - 1, filterName.data(), nullptr);
        if (H5Zfilter_avail(filter) <= 0)
            throw Error(Error::tr("The dataset \"%1\" needs the HDF5 filter %2 (%3). Install its plugin, or save the "
                                  "dataset with gzip compression.")
                            .arg(name, QString::number(filter), QString::fromUtf8(filterName.data())));
    }
}

/// A chunk may span many frames. Unless the cache holds all chunks of a frame, each frame decompresses them again.
void setChunkCache(hid_t accessProperties, hid_t dataset, hid_t creationProperties)
{
    constexpr double maxCacheBytes = 1 << 30;
    const std::vector<qint64> shape = readShape(dataset);
    std::array<hsize_t, H5S_MAX_RANK> chunk{};
    if (H5Pget_chunk(creationProperties, H5S_MAX_RANK, chunk.data()) != std::ssize(shape) || chunk[0] <= 1)
        return;
    auto cacheBytes = static_cast<double>(chunk[0] * H5Tget_size(Handle(H5Dget_type(dataset)).get()));
    double chunkCount = 1;
    for (std::size_t axis = 1; axis < shape.size(); ++axis) {
        const auto chunkSize = static_cast<double>(std::max<hsize_t>(chunk.at(axis), 1));
        const double axisChunkCount = std::ceil(static_cast<double>(shape[axis]) / chunkSize);
        chunkCount *= axisChunkCount;
        cacheBytes *= axisChunkCount * chunkSize;
    }
    // The hash of a chunk rounds each axis up to a power of two, so the table needs spare slots.
    const std::size_t slotCount = static_cast<std::size_t>(std::min(16 * chunkCount, 1e7)) + 1;
    const auto byteCount = static_cast<std::size_t>(std::min(2 * cacheBytes, maxCacheBytes));
    H5Pset_chunk_cache(accessProperties, slotCount, byteCount, 0.0);
}

hid_t openDataset(hid_t file, const QString& name)
{
    const auto lock = lockLibrary();
    const Handle accessProperties(H5Pcreate(H5P_DATASET_ACCESS));
    {
        // The cache size applies only to a dataset that is not open yet.
        const Handle dataset(H5Dopen2(file, qUtf8Printable(name), H5P_DEFAULT));
        const Handle creationProperties(H5Dget_create_plist(dataset.get()));
        validateStorage(creationProperties.get(), name);
        setChunkCache(accessProperties.get(), dataset.get(), creationProperties.get());
    }
    return H5Dopen2(file, qUtf8Printable(name), accessProperties.get());
}

} // namespace

Handle::~Handle()
{
    const auto lock = lockLibrary();
    if (m_id >= 0)
        H5Idec_ref(m_id);
}

File::File(const QString& path) : m_file(openFile(path)) {}

std::vector<DatasetInfo> File::listDatasets(const TaskContext& task) const
{
    const auto lock = lockLibrary();
    QStringList names;
    if (H5Lvisit(getId(), H5_INDEX_NAME, H5_ITER_INC, collectHardLink, &names) < 0)
        throw Error(Error::tr("The groups of this HDF5 file are damaged."));
    std::vector<DatasetInfo> datasets;
    for (const QString& name : std::as_const(names)) {
        task.throwIfCancelled();
        const Handle object(H5Oopen(getId(), qUtf8Printable(name), H5P_DEFAULT));
        if (H5Iget_type(object.get()) == H5I_DATASET && isNumericType(Handle(H5Dget_type(object.get())).get()))
            datasets.push_back({name, readShape(object.get())});
    }
    return datasets;
}

std::optional<double> File::findAttribute(QString name, const QStringList& keys) const
{
    const auto lock = lockLibrary();
    for (;; name = name.section('/', 0, -2)) {
        const Handle object(H5Oopen(getId(), qUtf8Printable('/' + name), H5P_DEFAULT));
        if (const std::optional<double> value = findOwnAttribute(object.get(), keys); value || name.isEmpty())
            return value;
    }
}

std::optional<double> File::readScalar(const QString& name) const
{
    const auto lock = lockLibrary();
    const Handle dataset(openDataset(getId(), name));
    double value = 0;
    if (H5Sget_simple_extent_npoints(Handle(H5Dget_space(dataset.get())).get()) != 1 ||
        H5Dread(dataset.get(), H5T_NATIVE_DOUBLE, H5S_ALL, H5S_ALL, H5P_DEFAULT, &value) < 0)
        return std::nullopt;
    return value;
}

Dataset::Dataset(std::shared_ptr<const File> file, const QString& name)
    : m_file(std::move(file)), m_dataset(openDataset(m_file->getId(), name))
{
    const auto lock = lockLibrary();
    m_shape = readShape(m_dataset.get());
    const Handle type(H5Dget_type(m_dataset.get()));
    const auto byteCount = static_cast<int>(H5Tget_size(type.get()));
    const bool hasFullScale = H5Tget_class(type.get()) == H5T_INTEGER && H5Tget_sign(type.get()) == H5T_SGN_NONE &&
                              (byteCount == 1 || byteCount == 2);
    m_sampleType = hasFullScale ? SampleType{.byteCount = byteCount} : SampleType{SampleType::Kind::Float, 4};
}

bool Dataset::isFromMatlab() const
{
    const auto lock = lockLibrary();
    return H5Aexists(m_dataset.get(), "MATLAB_class") > 0;
}

bool Dataset::readSlice(std::optional<qint64> index, void* output) const
{
    const auto lock = lockLibrary();
    std::vector<hsize_t> start(m_shape.size());
    std::vector<hsize_t> sliceShape(m_shape.begin(), m_shape.end());
    if (index) {
        start[0] = *index;
        sliceShape[0] = 1;
    }
    const Handle fileSpace(H5Dget_space(m_dataset.get()));
    const Handle memorySpace(H5Screate_simple(static_cast<int>(sliceShape.size()), sliceShape.data(), nullptr));
    H5Sselect_hyperslab(fileSpace.get(), H5S_SELECT_SET, start.data(), nullptr, sliceShape.data(), nullptr);
    const hid_t integerType = m_sampleType.byteCount == 1 ? H5T_NATIVE_UINT8 : H5T_NATIVE_UINT16;
    const hid_t memoryType = m_sampleType.kind == SampleType::Kind::Float ? H5T_NATIVE_FLOAT : integerType;
    errno = 0;
    if (H5Dread(m_dataset.get(), memoryType, memorySpace.get(), fileSpace.get(), H5P_DEFAULT, output) >= 0)
        return true;
    throwIfIoError(errno);
    return false;
}

} // namespace spatter::hdf5
