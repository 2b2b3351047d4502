<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="normal" tilecount="432" columns="16" tilewidth="128" tileheight="128" backgroundcolor="#05040f">
 <image source="normal.png" width="2048" height="3456"/>
</tileset>
