<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/kikusudoku/Kiku">
    <file>kiku-cage-bar.ui</file>
    <file>kiku-calendar.ui</file>
    <file>kiku-combinations.ui</file>
    <file>kiku-daily-card.ui</file>
    <file>kiku-fix-list.ui</file>
    <file>kiku-game-page.ui</file>
    <file>kiku-home-page.ui</file>
    <file>kiku-message-area.ui</file>
    <file>kiku-picker.ui</file>
    <file>kiku-preferences.ui</file>
    <file>kiku-put-aside.ui</file>
    <file>kiku-puzzle-row.ui</file>
    <file>kiku-rules.ui</file>
    <file>kiku-text-form.ui</file>
    <file>kiku-walkthrough.ui</file>
    <file>kiku-window.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/io/github/kikusudoku/Kiku/icons/scalable/actions">
    <file alias="kiku-calendar-symbolic.svg">icons/kiku-calendar-symbolic.svg</file>
    <file alias="kiku-done-symbolic.svg">icons/kiku-done-symbolic.svg</file>
    <file alias="kiku-hint-symbolic.svg">icons/kiku-hint-symbolic.svg</file>
    <file alias="kiku-info-symbolic.svg">icons/kiku-info-symbolic.svg</file>
    <file alias="kiku-notes-symbolic.svg">icons/kiku-notes-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/kikusudoku/Kiku/icons/scalable/apps">
    <file>io.github.kikusudoku.Kiku.svg</file>
  </gresource>
</gresources>
