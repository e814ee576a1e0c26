#include "app/shell/Language.h"

#include "engine/core/EnglishTextScope.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QLibraryInfo>
#include <QMenu>
#include <QSettings>
#include <QTranslator>

namespace spatter::language {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Language)
};

constexpr const char* languageSettingKey = "language";

class GuiTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    [[nodiscard]] QString translate(const char* context, const char* source, const char* comment,
                                    int pluralCount) const override
    {
        return EnglishTextScope::isActive() ? QString() : QTranslator::translate(context, source, comment, pluralCount);
    }
};

} // namespace

QLocale getSelectedLocale()
{
    const QString name = QSettings().value(languageSettingKey).toString();
    return name.isEmpty() ? QLocale::system() : QLocale(name);
}

void installTranslations(const QLocale& locale)
{
    QLocale::setDefault(locale);
    qDeleteAll(qApp->findChildren<QTranslator*>());
    for (const auto& [name, directory] : {std::pair{"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)},
                                          {"spatterscope", ":/translations"}}) {
        auto* translator = new GuiTranslator(qApp);
        // Use only the first UI language: a preference list of English, then German must not load German.
        if (translator->load(QLocale(locale.uiLanguages().value(0)), name, "_", directory))
            QCoreApplication::installTranslator(translator);
    }
}

QMenu* createMenu(QWidget* parent, const std::function<void()>& onChange)
{
    auto* languageMenu = new QMenu(Text::tr("&Language"), parent);
    auto* group = new QActionGroup(languageMenu);
    // Each language is named in that language, so that users can find it in any GUI language.
    for (const auto& [name, title] : {std::pair{"", Text::tr("System default")},
                                      {"en", "English"},
                                      {"de", "Deutsch (von einem Sprachmodell übersetzt)"},
                                      {"zh_CN", "简体中文（由语言模型翻译）"}}) {
        QAction* action = group->addAction(languageMenu->addAction(title, languageMenu, [name = name, onChange] {
            QSettings().setValue(languageSettingKey, name);
            onChange();
        }));
        action->setCheckable(true);
        action->setChecked(QSettings().value(languageSettingKey).toString() == name);
    }
    return languageMenu;
}

} // namespace spatter::language
