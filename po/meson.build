catalogues = i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: ['--add-location=file', '--add-comments=Translators:'],
)[0]

# Just what it takes to open the window.
alias_target('app', kiku, compiled_schemas, catalogues)
