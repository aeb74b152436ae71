ui_sources += files(
  'kiku-after-frame.c',
  'kiku-compat.c',
  'kiku-menu.c',
  'kiku-puzzle-row.c',
  'kiku-settings.c',
  'kiku-shortcuts.c',
  'kiku-split.c',
  'kiku-stack.c',
  'kiku-theme.c',
  'kiku-thumbnail.c',
  'kiku-toasts.c',
)
