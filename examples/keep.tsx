<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="keep" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="keep.png" width="64" height="16"/>
 <tile id="1">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="toll" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="friction" type="float" value="3"/>
  </properties>
 </tile>
</tileset>
