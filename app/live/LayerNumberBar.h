#pragma once

#include <QFrame>

class QLabel;
class QSpinBox;

namespace spatter {

class BuildDocument;

/// Asks for the machine's layer number after an outage. It is hidden while the layer number is no estimate.
class LayerNumberBar : public QFrame {
    Q_OBJECT

public:
    explicit LayerNumberBar(BuildDocument& build);

private:
    void refreshContents();
    /// Advances the field with the build, so that it keeps the offset that the user has entered.
    void followCurrentLayer();
    void confirmLayerNumber();

    BuildDocument& m_build;
    QLabel* m_messageLabel;
    QSpinBox* m_layerField;
    int m_estimatedLayer = 0; ///< The layer to which the field refers.
    int m_missedLayerCount = 0;
};

} // namespace spatter
