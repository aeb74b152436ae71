library_headers += files(
  'kiku-api.h',
  'kiku-bindings.h',
  'kiku-cage.h',
  'kiku-cell-set.h',
  'kiku-digit-set.h',
  'kiku-error.h',
  'kiku-fault.h',
  'kiku-kind.h',
  'kiku-position.h',
  'kiku-puzzle.h',
  'kiku-shape.h',
)

library_sources += files(
  'kiku-bindings.c',
  'kiku-cage.c',
  'kiku-error.c',
  'kiku-fault.c',
  'kiku-kind.c',
  'kiku-names.c',
  'kiku-position.c',
  'kiku-puzzle.c',
  'kiku-shape.c',
  'kiku-text-domain.c',
  'kiku-validate.c',
)
