library_headers += files(
  'kiku-document.h',
  'kiku-formats.h',
  'kiku-reader.h',
  'kiku-writer.h',
)

library_sources += files(
  'kiku-board-text.c',
  'kiku-document.c',
  'kiku-format-code.c',
  'kiku-format-grid.c',
  'kiku-format-lines.c',
  'kiku-format-link.c',
  'kiku-format-native.c',
  'kiku-format.c',
  'kiku-json-stream.c',
  'kiku-json.c',
  'kiku-reader.c',
  'kiku-source.c',
  'kiku-writer.c',
  'plain/kiku-plain-block.c',
  'plain/kiku-plain-fault.c',
  'plain/kiku-plain-five-grids.c',
  'plain/kiku-plain-line.c',
  'plain/kiku-plain-reader.c',
)
