library_sources += files('kiku-overlay-rules.c', 'kiku-overlay.c', 'kiku-templates.c')
