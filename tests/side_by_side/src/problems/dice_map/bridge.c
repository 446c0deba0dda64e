void side_by_side_call(int sbs_len, int *sbs_map, int *sbs_dice, int *sbs_out)
{
    /* The sbs_ names are ones that a student's macros will not hit. */
    (&dice)(sbs_len, sbs_map, sbs_dice, sbs_out);
}
