# A long passage between two, summed up before the blow that ends it.

melee_bout:
  - "All this while #a.name# #a.v(have)# been hard at it with #b.him#."
