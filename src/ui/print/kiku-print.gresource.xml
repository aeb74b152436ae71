<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/kikusudoku/Kiku">
    <file>kiku-date-row.ui</file>
    <file>kiku-pack-form.ui</file>
    <file>kiku-preview.ui</file>
    <file>kiku-print-dialog.ui</file>
    <file>kiku-print-options.ui</file>
  </gresource>
</gresources>
