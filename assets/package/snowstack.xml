<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-snowstack-level">
    <comment>Snowstack level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="snowstack"/>
    <glob pattern="*.level"/>
  </mime-type>
  <mime-type type="text/x-snowstack-replay">
    <comment>Snowstack replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="snowstack"/>
    <glob pattern="*.replay"/>
  </mime-type>
  <mime-type type="text/x-snowstack-pack">
    <comment>Snowstack pack</comment>
    <sub-class-of type="text/plain"/>
    <icon name="snowstack"/>
    <glob pattern="*.snowpack"/>
  </mime-type>
</mime-info>
