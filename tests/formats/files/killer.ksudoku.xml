<!DOCTYPE ksudoku>
<ksudoku><game><puzzle>
<graph order="9" specific-type="KillerSudoku">
<cage size="2" value="9" operator="4"> 0 9 </cage>
<cage size="1" value="5" operator="0"> 18 </cage>
<cage size="2" value="10" operator="4"> 27 28 </cage>
<cage size="2" value="8" operator="4"> 36 37 </cage>
<cage size="2" value="13" operator="4"> 45 54 </cage>
<cage size="2" value="9" operator="4"> 63 72 </cage>
<cage size="2" value="10" operator="4"> 1 2 </cage>
<cage size="2" value="15" operator="4"> 10 19 </cage>
<cage size="2" value="5" operator="4"> 46 47 </cage>
<cage size="3" value="12" operator="4"> 55 64 56 </cage>
<cage size="3" value="20" operator="4"> 73 65 74 </cage>
<cage size="2" value="6" operator="4"> 11 20 </cage>
<cage size="2" value="13" operator="4"> 29 30 </cage>
<cage size="3" value="22" operator="4"> 38 39 48 </cage>
<cage size="2" value="7" operator="4"> 3 12 </cage>
<cage size="2" value="10" operator="4"> 21 22 </cage>
<cage size="2" value="9" operator="4"> 57 58 </cage>
<cage size="1" value="1" operator="0"> 66 </cage>
<cage size="2" value="15" operator="4"> 75 76 </cage>
<cage size="2" value="11" operator="4"> 4 13 </cage>
<cage size="2" value="5" operator="4"> 31 40 </cage>
<cage size="2" value="13" operator="4"> 49 50 </cage>
<cage size="2" value="11" operator="4"> 67 68 </cage>
<cage size="2" value="10" operator="4"> 5 6 </cage>
<cage size="3" value="20" operator="4"> 14 23 15 </cage>
<cage size="3" value="6" operator="4"> 32 41 42 </cage>
<cage size="3" value="20" operator="4"> 59 60 69 </cage>
<cage size="2" value="9" operator="4"> 77 78 </cage>
<cage size="3" value="16" operator="4"> 24 33 25 </cage>
<cage size="3" value="10" operator="4"> 51 43 52 </cage>
<cage size="3" value="16" operator="4"> 7 16 8 </cage>
<cage size="2" value="13" operator="4"> 34 35 </cage>
<cage size="2" value="12" operator="4"> 61 62 </cage>
<cage size="2" value="7" operator="4"> 70 79 </cage>
<cage size="2" value="6" operator="4"> 17 26 </cage>
<cage size="2" value="15" operator="4"> 44 53 </cage>
<cage size="2" value="6" operator="4"> 71 80 </cage>
</graph>
<values>_________________________________________________________________________________</values>
</puzzle><history>
</history></game></ksudoku>
