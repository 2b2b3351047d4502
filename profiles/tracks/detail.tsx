<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="detail" tilecount="48" columns="8" tilewidth="128" tileheight="128" backgroundcolor="#05040f">
 <image source="detail.png" width="1024" height="768"/>
 <tile id="15">
  <properties>
   <property name="material" value="turbo"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="material" value="ice"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="material" value="ice"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="material" value="ice"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="material" value="sand"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="material" value="sand"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="material" value="sand"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="material" value="ice"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="material" value="sand"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="material" value="ice"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="material" value="ice"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="material" value="ice"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="material" value="sand"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="material" value="sand"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="material" value="sand"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="material" value="ice"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="material" value="ice"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="material" value="ice"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="material" value="sand"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="material" value="sand"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="material" value="sand"/>
  </properties>
 </tile>
</tileset>
