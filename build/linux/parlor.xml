<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cluejack-board+json">
    <comment>Quiz board</comment>
    <sub-class-of type="application/json"/>
    <icon name="parlor"/>
    <!-- It must outweigh *.json, which has 50. -->
    <glob pattern="*.cluejack.json" weight="80"/>
    <glob pattern="*.cluejack"/>
  </mime-type>
  <mime-type type="application/x-siq">
    <comment>SIGame pack</comment>
    <sub-class-of type="application/zip"/>
    <icon name="parlor"/>
    <glob pattern="*.siq"/>
  </mime-type>
</mime-info>
