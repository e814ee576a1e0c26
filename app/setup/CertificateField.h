#pragma once

class QLayout;
class QLineEdit;

namespace spatter {

/// Returns a row with `field` and a button that fills it with the path of a certificate file.
[[nodiscard]] QLayout* createCertificateRow(QLineEdit* field);

} // namespace spatter
