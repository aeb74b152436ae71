<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="kiku">
  <schema id="io.github.kikusudoku.Kiku" path="/io/github/kikusudoku/Kiku/">
    <key name="window-width" type="i">
      <default>980</default>
      <summary>Width of the window</summary>
    </key>
    <key name="window-height" type="i">
      <default>700</default>
      <summary>Height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="tint-cages" type="b">
      <default>false</default>
      <summary>Give each cage a soft colour</summary>
    </key>
  </schema>
</schemalist>
