# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Turbo Boostas: ['assault: ranged and own unit speed freeks/own unit trukk and non-own unit aircraft and if it uses its turbo']
  Mobile Dakkastorm:
    source: stratagem
    cp: 1
    for: speed freeks/trukk
    friendly: ['+2 strength: ranged and own unit speed freeks/own unit trukk and if the target is marked and was hit earlier']
  Ded Killy Construction:
    source: stratagem
    cp: 1
    for: speed freeks/trukk
    unit: ['lance: melee', '+1 damage: melee and charged']
  Dust Trails:
    source: stratagem
    cp: 1
    for: orks
    turn: opponents
    unit: ['in cover: ranged']
  Speshul Ammo:
    source: stratagem
    cp: 1
    for: orks
    unit: ['anti-monster 4+: ranged and non-weapon with torrent', 'anti-vehicle 4+: ranged and non-weapon with torrent']
  On Da Move:
    source: stratagem
    cp: 1
    for: orks
    unit: ['assault: ranged']
pack:
  name: Speedwaaagh!
  enhancements:
    Kustom Shokk Box: {points: 10, for: deffkilla wartrike}
    Dakkamek:
      points: 25
      for: mek
      rules:
        Dakkamek:
          friendly: ['rapid fire 1: ranged and own orks and own vehicle']
    Supa-Burney Fuel:
      points: 15
      for: deffkilla wartrike
      rules:
        Supa-Burney Fuel:
          bearer: ['attacks 3D6: weapon killa jet - burna', 'attacks 3: weapon killa jet - cutta']
    Master Meknologist:
      points: 20
      for: big mek
      rules:
        Master Meknologist:
          bearer: ['+1 skill: ranged']
  digests: {Turbo Boostas: ff92ffd6f2, On Da Move: 484ec39aa0, Mobile Dakkastorm: 3a3c41ec64, Ded Killy Construction: 45bfe4e8b7, Dust Trails: 7dfa2a8153, Evasive Manoova: 08f556d938, Speshul Ammo: 4a3fed8e63, Kustom Shokk Box: fb3ec5f397, Dakkamek: 22e914df3d, Supa-Burney Fuel: f8918ed9e8, Master Meknologist: 843e7126e3}
