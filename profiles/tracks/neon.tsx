<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="neon" tilecount="432" columns="16" tilewidth="128" tileheight="128" backgroundcolor="#05040f">
 <image source="neon.png" width="2048" height="3456"/>
 <tile id="416">
  <animation>
   <frame tileid="416" duration="130"/>
   <frame tileid="417" duration="130"/>
   <frame tileid="418" duration="130"/>
   <frame tileid="419" duration="130"/>
   <frame tileid="420" duration="130"/>
  </animation>
 </tile>
 <tile id="421">
  <animation>
   <frame tileid="421" duration="130"/>
   <frame tileid="422" duration="130"/>
   <frame tileid="423" duration="130"/>
   <frame tileid="424" duration="130"/>
   <frame tileid="425" duration="130"/>
  </animation>
 </tile>
 <tile id="426">
  <animation>
   <frame tileid="426" duration="130"/>
   <frame tileid="427" duration="130"/>
   <frame tileid="428" duration="130"/>
   <frame tileid="429" duration="130"/>
   <frame tileid="430" duration="130"/>
  </animation>
 </tile>
</tileset>
