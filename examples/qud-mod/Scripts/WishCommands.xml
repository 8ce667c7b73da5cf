<?xml version="1.0" encoding="utf-8"?>
<wishcommands>
  <wish DisplayName="Vitals: show a forecast" Commands="vitals" ModName="Vitals" Author="qud-vitals" />
  <wish DisplayName="Vitals: start or stop recording" Commands="vitalsrecord" ModName="Vitals" Author="qud-vitals" />
  <wish DisplayName="Vitals: prepare to uninstall" Commands="vitalsuninstall" ModName="Vitals" Author="qud-vitals" />
</wishcommands>
