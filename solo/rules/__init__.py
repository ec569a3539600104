"""The rules, as step functions over frozen state. They read no file and know no words."""
