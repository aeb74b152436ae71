library_headers += files(
  'kiku-generate.h',
  'kiku-level.h',
  'kiku-recipe.h',
  'kiku-symmetry.h',
)

library_sources += files(
  'cages/kiku-cage-layout.c',
  'cages/kiku-cut.c',
  'cages/kiku-merge.c',
  'clues/kiku-dig.c',
  'clues/kiku-slate.c',
  'kiku-code.c',
  'kiku-generate.c',
  'kiku-generator.c',
  'kiku-grade.c',
  'kiku-level.c',
  'kiku-recipe.c',
  'kiku-symmetry.c',
  'v1/kiku-v1-dig.c',
  'v1/kiku-v1-fill.c',
  'v1/kiku-v1.c',
  'v2/kiku-v2-dig.c',
  'v2/kiku-v2-fill.c',
  'v2/kiku-v2-regions.c',
  'v2/kiku-v2-tie.c',
  'v2/kiku-v2.c',
)
