# Typical, unofficial vehicles. The Battle Manual gives no damage to them, so they stand apart from
# the targets that a comparison ranks by damage. Compare them with --metric penetrated.
format: 1
edition: 1992

units:
  light-vehicle:
    {points: 50, armour: 15/13/12, BS: 4, weapons: [2x boltgun]}

  heavy-tank:
    {points: 220, armour: 22/20/18, BS: 4, weapons: [battle cannon, lascannon, 2x heavy bolter]}
