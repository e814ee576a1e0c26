#include "engine/ml/RandomForest.h"

#include "engine/ml/ClassWeights.h"
#include "engine/ml/DecisionTree.h"
#include "engine/ml/MatrixOperations.h"

#include <QCborArray>
#include <QCborMap>

#include <libalglib/dataanalysis.h>
#include <opencv2/core.hpp>

#include <ranges>

namespace spatter {
namespace {

/// A stored forest consists of one or more ALGLIB forests of equal size.
class RandomForest final : public Classifier {
public:
    RandomForest(std::vector<alglib::decisionforest> subforests, cv::Mat importance, cv::Mat classWeights)
        : m_subforests(std::move(subforests)), m_importance(std::move(importance)),
          m_classWeights(std::move(classWeights))
    {
    }

    [[nodiscard]] cv::Mat computeScores(const cv::Mat& rows) const override
    {
        constexpr double minVoteFraction = 0.01; // keeps the probability of a class without votes above 0
        alglib::decisionforestbuffer buffer;
        alglib::dfcreatebuffer(m_subforests.front(), buffer);
        alglib::real_1d_array features;
        alglib::real_1d_array votes;
        features.setlength(rows.cols);
        cv::Mat voteFractions(rows.rows, static_cast<int>(m_subforests.front().c_ptr()->nclasses), CV_32F,
                              minVoteFraction);
        for (int row = 0; row < rows.rows; ++row) {
            std::copy_n(rows.ptr<float>(row), rows.cols, features.getcontent());
            for (const alglib::decisionforest& subforest : m_subforests) {
                alglib::dftsprocess(subforest, buffer, features, votes);
                for (int classIndex = 0; classIndex < voteFractions.cols; ++classIndex)
                    voteFractions.at<float>(row, classIndex) +=
                        static_cast<float>(votes[classIndex] / static_cast<double>(m_subforests.size())) *
                        m_classWeights.at<float>(classIndex);
            }
        }
        cv::log(voteFractions, voteFractions);
        return voteFractions;
    }

    [[nodiscard]] cv::Mat computeFeatureImportance() const override { return m_importance; }

    [[nodiscard]] QCborMap toCbor() const override
    {
        QCborArray subforests;
        for (alglib::decisionforest copy : m_subforests) { // ALGLIB serializes only non-const objects
            std::string text;
            alglib::dfserialize(copy, text);
            subforests.append(qCompress(QByteArray::fromStdString(text), 1));
        }
        return {{"groves", subforests},
                {"importance", encodeMatrix(m_importance)},
                {"class_weights", encodeMatrix(m_classWeights)}};
    }

private:
    std::vector<alglib::decisionforest> m_subforests;
    cv::Mat m_importance;
    cv::Mat m_classWeights; ///< one row; multiplies the votes
};

/// Appends `tree` in ALGLIB's uncompressed format: its length, and then each node as (-1, class) or as (feature,
/// threshold, offset of the right child from the tree's start).
void appendAlglibTree(std::vector<double>& values, const DecisionTree& tree)
{
    std::vector<double> offsets(tree.size() + 1, 1);
    for (std::size_t index = 0; index < tree.size(); ++index)
        offsets[index + 1] = offsets[index] + (tree[index].featureIndex < 0 ? 2 : 3);
    values.push_back(offsets.back());
    for (const TreeNode& node : tree) {
        if (node.featureIndex < 0)
            values.insert(values.end(), {-1, static_cast<double>(node.classIndex)});
        else
            values.insert(values.end(),
                          {static_cast<double>(node.featureIndex), node.threshold, offsets[node.rightChildIndex]});
    }
}

void setAlglibTrees(alglib::decisionforest& forest, const std::vector<DecisionTree>& trees,
                    const LabeledSamples& samples)
{
    std::vector<double> values;
    for (const DecisionTree& tree : trees)
        appendAlglibTree(values, tree);
    alglib::real_1d_array array;
    array.setcontent(std::ssize(values), values.data());
    alglib_impl::decisionforest& fields = *forest.c_ptr();
    fields.forestformat = 0;
    fields.nvars = samples.rows.cols;
    fields.nclasses = samples.classCount;
    fields.ntrees = std::ssize(trees);
    fields.bufsize = std::ssize(values);
    alglib_impl::ae_swap_vectors(&fields.trees, array.c_ptr());
}

} // namespace

std::unique_ptr<Classifier> fitForest(const LabeledSamples& samples, const ModelSpec& spec, const TaskContext& task)
{
    const std::vector<DecisionTree> trees = growRandomTrees(samples, spec, task);
    std::vector<alglib::decisionforest> subforests(1);
    setAlglibTrees(subforests.front(), trees, samples);
    cv::Mat1f importance(1, samples.rows.cols, 0.0F);
    for (const TreeNode& node : std::views::join(trees))
        if (node.featureIndex >= 0)
            importance(node.featureIndex) += static_cast<float>(node.impurityDecrease);
    cv::Mat classWeights;
    cv::Mat(computeClassWeights(samples.classes, samples.classCount), true)
        .reshape(1, 1)
        .convertTo(classWeights, CV_32F);
    return std::make_unique<RandomForest>(std::move(subforests), importance, classWeights);
}

std::unique_ptr<Classifier> decodeForest(const QCborMap& map, int featureCount, int classCount)
{
    const QCborValue value = map;
    const auto createInvalidForestError = [=] {
        return Error(Error::tr("Invalid random forest: expected trees for %1 features and %2 classes.")
                         .arg(featureCount)
                         .arg(classCount));
    };
    std::vector<alglib::decisionforest> subforests;
    for (const auto text : value["groves"].toArray()) {
        try {
            alglib::dfunserialize(qUncompress(text.toByteArray()).toStdString(), subforests.emplace_back());
        } catch (const alglib::ap_error&) {
            throw createInvalidForestError();
        }
        if (subforests.back().c_ptr()->nvars != featureCount || subforests.back().c_ptr()->nclasses != classCount)
            throw createInvalidForestError();
    }
    if (subforests.empty())
        throw createInvalidForestError();
    const cv::Mat classWeights = map.contains(QStringLiteral("class_weights"))
                                     ? decodeMatrix(value["class_weights"], classCount, 1)
                                     : cv::Mat(1, classCount, CV_32F, 1.0);
    return std::make_unique<RandomForest>(std::move(subforests), decodeMatrix(value["importance"], featureCount),
                                          classWeights);
}

} // namespace spatter
