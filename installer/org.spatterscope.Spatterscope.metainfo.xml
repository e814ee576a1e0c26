<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.spatterscope.Spatterscope</id>
  <name>Spatterscope</name>
  <summary>Monitor metal 3-D printing by its spatter</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Record laser powder bed fusion through the machine's window, with a consumer or a high-speed camera. Spatterscope
      measures the spatter in each frame, raises alarms during a build, learns melting states from clips that you label,
      and tests whether runs differ.
    </p>
    <p>Its accuracy has been measured only on simulated video.</p>
  </description>
  <launchable type="desktop-id">spatterscope.desktop</launchable>
  <provides>
    <binary>spatterscope</binary>
    <binary>spatterscope-cli</binary>
    <mediatype>application/x-spatterscope-project</mediatype>
    <mediatype>application/x-spatterscope-model</mediatype>
  </provides>
  <requires>
    <display_length compare="ge">768</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
</component>
