library_headers += files(
  'kiku-generate.h',
  'kiku-level.h',
  'kiku-recipe.h',
)

library_sources += files(
  'kiku-cage-layout.c',
  'kiku-code.c',
  'kiku-cut.c',
  'kiku-dig.c',
  'kiku-fill.c',
  'kiku-generate.c',
  'kiku-grade.c',
  'kiku-level.c',
  'kiku-merge.c',
  'kiku-recipe.c',
)
