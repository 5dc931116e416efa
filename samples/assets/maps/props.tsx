<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="112" tileheight="96" tilecount="18" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="48" height="60" source="props/tree.png"/>
 </tile>
 <tile id="1">
  <image width="48" height="56" source="props/tree_orange.png"/>
 </tile>
 <tile id="2">
  <image width="48" height="58" source="props/tree_autumn.png"/>
 </tile>
 <tile id="3">
  <image width="24" height="19" source="props/bush.png"/>
 </tile>
 <tile id="4">
  <image width="24" height="19" source="props/bush_rose.png"/>
 </tile>
 <tile id="5">
  <image width="80" height="96" source="props/kiln_0.png"/>
  <animation>
   <frame tileid="5" duration="140"/>
   <frame tileid="6" duration="140"/>
   <frame tileid="7" duration="140"/>
  </animation>
 </tile>
 <tile id="6">
  <image width="80" height="96" source="props/kiln_1.png"/>
 </tile>
 <tile id="7">
  <image width="80" height="96" source="props/kiln_2.png"/>
 </tile>
 <tile id="8">
  <image width="112" height="88" source="props/workshop.png"/>
 </tile>
 <tile id="9">
  <image width="36" height="38" source="props/shelf.png"/>
 </tile>
 <tile id="10">
  <image width="36" height="38" source="props/shelf_glazed.png"/>
 </tile>
 <tile id="11">
  <image width="32" height="30" source="props/wheel.png"/>
 </tile>
 <tile id="12">
  <image width="34" height="46" source="props/well.png"/>
 </tile>
 <tile id="13">
  <image width="16" height="21" source="props/barrel.png"/>
 </tile>
 <tile id="14">
  <image width="16" height="21" source="props/barrel_water.png"/>
 </tile>
 <tile id="15">
  <image width="34" height="24" source="props/firewood.png"/>
 </tile>
 <tile id="16">
  <image width="34" height="28" source="props/jars.png"/>
 </tile>
 <tile id="17">
  <image width="32" height="28" source="props/saggars.png"/>
 </tile>
</tileset>
