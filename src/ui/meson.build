ui_resources = gnome.compile_resources('kiku-resources', 'kiku.gresource.xml',
  c_name: 'kiku',
  source_dir: ['.', meson.project_source_root() / 'data' / 'icons'],
)

ui_sources = files(
  'kiku-application.c',
  'kiku-board-cells.c',
  'kiku-board-keys.c',
  'kiku-board-pointer.c',
  'kiku-board-view.c',
  'kiku-cage-bar.c',
  'kiku-calendar.c',
  'kiku-chart.c',
  'kiku-combinations.c',
  'kiku-compat.c',
  'kiku-daily-card.c',
  'kiku-deck.c',
  'kiku-fix-list.c',
  'kiku-four-up.c',
  'kiku-game-actions.c',
  'kiku-game-page.c',
  'kiku-home-page.c',
  'kiku-message-area.c',
  'kiku-pad.c',
  'kiku-picker.c',
  'kiku-preferences.c',
  'kiku-put-aside.c',
  'kiku-puzzle-row.c',
  'kiku-settings.c',
  'kiku-sharing.c',
  'kiku-shortcuts.c',
  'kiku-split.c',
  'kiku-statistics-page.c',
  'kiku-text-form.c',
  'kiku-theme.c',
  'kiku-thumbnail.c',
  'kiku-walkthrough.c',
  'kiku-window-games.c',
  'kiku-window-loading.c',
  'kiku-window.c',
  'main.c',
)

subdir('print')

kiku = executable('kiku', ui_sources, ui_resources,
  dependencies: [libkiku_dep, model_dep, gtk_dep, adwaita_dep],
  install: true,
  install_rpath: library_dir,
)

# Just what it takes to open the window.
alias_target('app', kiku, compiled_schemas)
