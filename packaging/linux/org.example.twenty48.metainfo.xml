<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.twenty48</id>
  <name>twenty48</name>
  <summary>The 2048 puzzle, with hints and game reviews</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Slide the tiles and merge equal ones to reach 2048 and beyond, on boards from 2×4 to 6×6.
      Every game is saved as you play, and can be replayed.
    </p>
    <p>A built-in engine gives hints and grades each of your moves. It needs no network connection.</p>
  </description>
  <launchable type="desktop-id">twenty48.desktop</launchable>
  <url type="homepage">https://example.org/twenty48</url>
  <developer id="org.example">
    <name>The twenty48 authors</name>
  </developer>
  <provides>
    <binary>twenty48</binary>
    <mediatype>application/x-2048-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
