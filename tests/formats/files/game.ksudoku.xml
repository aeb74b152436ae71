<!DOCTYPE ksudoku>
<ksudoku><game><puzzle>
<graph order="9" specific-type="Plain">
</graph>
<values>bd_fc_gh__e___bj_c__i__j__e_b__fh____hgb_idc____dj__i_d__j__f__g_ei___j__jc_gf_bd</values>
</puzzle><history>
<simple-event index="9" value="4"/>
<simple-event index="9" markers="000010100"/>
<simple-event index="18" value="2"/>
<simple-event index="27" markers="000000011"/>
<simple-event index="36" markers="000010001"/>
<simple-event index="45" markers="000110000"/>
<simple-event index="72" markers="000000110"/>
<simple-event index="19" markers="000001000"/>
<simple-event index="46" markers="010000000"/>
<simple-event index="55" markers="000000010"/>
<simple-event index="64" value="5"/>
<simple-event index="2" markers="000000001"/>
<simple-event index="11" markers="000010100"/>
<simple-event index="29" markers="001000001"/>
<simple-event index="47" markers="000010000"/>
<simple-event index="56" markers="100000100"/>
<simple-event index="12" markers="000001100"/>
<simple-event index="21" markers="000001100"/>
<simple-event index="30" markers="010001000"/>
<simple-event index="75" markers="000100100"/>
<simple-event index="13" markers="000000110"/>
<simple-event index="22" value="3"/>
<simple-event index="40" markers="000100000"/>
<simple-event index="58" markers="100100100"/>
<simple-event index="67" markers="100000100"/>
<simple-event index="5" markers="000100000"/>
<simple-event index="50" markers="010101000"/>
<simple-event index="59" markers="010100000"/>
<simple-event index="68" markers="011000000"/>
<simple-event index="24" markers="100000000"/>
<simple-event index="33" markers="000100000"/>
<simple-event index="51" markers="100100100"/>
<simple-event index="69" markers="010000100"/>
<simple-event index="78" markers="000100110"/>
<simple-event index="16" markers="001010000"/>
<simple-event index="25" markers="000010000"/>
<simple-event index="34" markers="000101000"/>
<simple-event index="61" markers="000101000"/>
<simple-event index="8" markers="000000010"/>
<simple-event index="35" markers="000001001"/>
<simple-event index="44" markers="000010001"/>
<simple-event index="53" markers="100011100"/>
<simple-event index="62" markers="000001110"/>
<simple-event index="71" markers="000000100"/>
</history></game></ksudoku>
