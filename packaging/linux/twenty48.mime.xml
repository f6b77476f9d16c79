<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-2048-replay">
    <comment>2048 replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="twenty48"/>
    <glob pattern="*.vrs"/>
  </mime-type>
</mime-info>
