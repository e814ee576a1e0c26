#pragma once

#include "engine/ml/Classifier.h"

namespace spatter {

/// A node of a tree that is stored in preorder, so that the left child follows its parent.
struct TreeNode {
    int featureIndex = -1; ///< -1 for a leaf.
    int classIndex = 0;    ///< Of a leaf.
    int rightChildIndex = 0;
    double threshold = 0;        ///< A smaller feature value selects the left child.
    double impurityDecrease = 0; ///< Of the Gini impurity, times the node's row count.
};
using DecisionTree = std::vector<TreeNode>;

/// Grows `spec.treeCount` unpruned trees with random split points, each on a random 66% of `samples`. The result does
/// not depend on the thread count or on constant features.
[[nodiscard]] std::vector<DecisionTree> growRandomTrees(const LabeledSamples& samples, const ModelSpec& spec,
                                                        const TaskContext& task);

} // namespace spatter
