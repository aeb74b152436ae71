<!DOCTYPE ksudoku>
<ksudoku><game><puzzle>
<graph order="9" specific-type="Samurai">
</graph>
<values>___fj_bd_...__ifjhg__hd_i___gf...f_gdi__j_f_______c...jd______id_c__i__j...gedb___h_bi_d__g_e...c__i_dje___fe_h___...__j_g_f_b___c_ej__d_______f_i__j__i___d_gibj_________b__f_e__bj__fec_hb_......bfi__g___............d_ci_be_j............___f__ibg......_fc_jhi__gd__c_i__f_________dfji_g___f__j__e_b_______h__ie_h___c_e_d_j__...___h_ie___bgc_e__i...h_f__j_ic_h___ibec...i__d__b_je______id...b_______e_d__bjc_h...eh___c_fi__hdife__..._fc_ie___</values>
</puzzle><history>
</history></game></ksudoku>
