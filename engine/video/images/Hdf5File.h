#pragma once

#include "engine/core/TaskContext.h"
#include "engine/video/images/SampleView.h"

#include <QString>

#include <hdf5.h>

#include <memory>
#include <optional>
#include <vector>

/// Read-only access to HDF5 files. The library is not thread-safe, so all calls here take one process-wide lock. Errors
/// do not name the file.
namespace spatter::hdf5 {

/// Owns one identifier of the library, which is negative if the call that returned it failed.
class Handle {
public:
    explicit Handle(hid_t id) : m_id(id) {}
    ~Handle();
    Q_DISABLE_COPY_MOVE(Handle)

    [[nodiscard]] hid_t get() const { return m_id; }

private:
    hid_t m_id;
};

/// A dataset of integers or floats.
struct DatasetInfo {
    QString name; ///< from the root, without a leading slash
    std::vector<qint64> shape;
};

class File {
public:
    explicit File(const QString& path);

    [[nodiscard]] hid_t getId() const { return m_file.get(); }
    /// Lists the datasets in order of their names. It follows no link to another file.
    [[nodiscard]] std::vector<DatasetInfo> listDatasets(const TaskContext& task) const;
    /// Returns the first single number that has one of the lowercase `keys` as its name. It looks at the attributes of
    /// the object `name`, then at those of the groups above it.
    [[nodiscard]] std::optional<double> findAttribute(QString name, const QStringList& keys) const;
    /// Returns the value of a dataset that holds a single number.
    [[nodiscard]] std::optional<double> readScalar(const QString& name) const;

private:
    Handle m_file;
};

class Dataset {
public:
    /// Throws if the samples are stored in other files, or need a filter that is not installed.
    Dataset(std::shared_ptr<const File> file, const QString& name);

    [[nodiscard]] const std::vector<qint64>& getShape() const { return m_shape; }
    /// The type that read() converts to.
    [[nodiscard]] const SampleType& getSampleType() const { return m_sampleType; }
    [[nodiscard]] bool isFromMatlab() const;
    /// Reads the slice at `index` of the first axis, or else the whole dataset. Returns false if the data is damaged.
    [[nodiscard]] bool readSlice(std::optional<qint64> index, void* output) const;

private:
    std::shared_ptr<const File> m_file;
    Handle m_dataset;
    std::vector<qint64> m_shape;
    SampleType m_sampleType;
};

} // namespace spatter::hdf5
