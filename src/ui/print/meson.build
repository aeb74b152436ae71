ui_sources += files('kiku-print-actions.c')
