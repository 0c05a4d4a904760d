<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="hills" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="12" columns="4">
 <image source="hills.png" width="72" height="54"/>
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="brick">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4" type="coin">
  <properties>
   <property name="worth" type="int" value="5"/>
  </properties>
  <animation>
   <frame tileid="4" duration="400"/>
   <frame tileid="5" duration="200"/>
  </animation>
 </tile>
 <tile id="8" type="spikes">
  <properties>
   <property name="damage" type="float" value="1.5"/>
   <property name="sound" value="ouch"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
