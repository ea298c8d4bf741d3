<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.snowstack.Snowstack</id>
  <name>Snowstack</name>
  <summary>Roll, grow and stack snowballs on the way to the North Pole</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      You are a snowball. Rolling on snow makes you bigger and heavier, and at last too big to go
      on. Each ball that stops stays in the world, as a step, a weight or a raft for the next one.
      Stack them, and you drive a snowman.
    </p>
    <ul>
      <li>72 levels in six worlds, with rewind for every mistake</li>
      <li>Every run is a text file that anyone can check, race or edit</li>
      <li>Levels are text too, with an editor in the game and a solver that proves them</li>
    </ul>
  </description>
  <launchable type="desktop-id">snowstack.desktop</launchable>
  <provides>
    <binary>snowstack</binary>
    <mediatype>text/x-snowstack-level</mediatype>
    <mediatype>text/x-snowstack-replay</mediatype>
    <mediatype>text/x-snowstack-pack</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
