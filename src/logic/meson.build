library_headers += files(
  'kiku-deduction.h',
  'kiku-fit.h',
  'kiku-logic.h',
  'kiku-marks.h',
  'kiku-path.h',
  'kiku-solver.h',
  'kiku-strategy.h',
)

library_sources += files(
  'kiku-deduction.c',
  'kiku-finder.c',
  'kiku-fit.c',
  'kiku-path.c',
  'kiku-sight.c',
  'kiku-solver.c',
  'kiku-strategy.c',
  'kiku-sweep.c',
  'kiku-text.c',
  'techniques/hidden-single.c',
  'techniques/intersection.c',
  'techniques/naked-single.c',
  'techniques/subset.c',
)
