# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Extremis Sanction: ['anti-monster 4+: weapon exitus rifle and own vindicare assassin', 'anti-vehicle 4+: weapon exitus rifle and own vindicare assassin']
  Hyperstimms:
    source: stratagem
    cp: 2
    for: agents of the imperium and character
    unit: [+1 toughness, 'feel no pain 4+: own unit eversor assassin']
  Will-sapping Salvo:
    source: stratagem
    cp: 1
    for: agents of the imperium and infantry
    unit: ['sustained hits 1: ranged', 'damage 3: ranged and own unit culexus assassin']
  Blind Grenades:
    source: stratagem
    cp: 1
    for: agents of the imperium and grenades/vindicare assassin
    turn: opponents
    unit: [-1 to be charged, '-2 to be charged: own unit vindicare assassin']
  Prime Target:
    source: stratagem
    cp: 1
    for: agents of the imperium
    unit: ['reroll wounds of 1: character']
  Prime Target (Warlord):
    source: stratagem
    cp: 1
    for: agents of the imperium
    unit: ['reroll wounds: character and own officio assassinorum and if the target is the warlord']
  Ensnaring Trap:
    source: stratagem
    cp: 1
    for: agents of the imperium and infantry
    turn: opponents
    unit: ['+1 to wound: melee and own unit callidus assassin']
  Orbital Oversight:
    source: stratagem
    cp: 1
    for: agents of the imperium and infantry
    turn: opponents
    unit: [lone operative 18, 'lone operative 6: own unit officio assassinorum']
pack:
  name: Veiled Blade Elimination Force
  points: 1
  enhancements:
    Micromelta Rounds:
      points: 20
      for: vindicare assassin
      rules:
        Micromelta Rounds:
          bearer: ['anti-monster 4+: weapon exitus rifle', 'anti-vehicle 4+: weapon exitus rifle']
    Intraneural Biotech: {points: 15, for: eversor assassin}
    Decoy Targets: {points: 15, for: callidus assassin}
    Esoteric Explosives: {points: 10, for: culexus assassin}
  digests: {Extremis Sanction: 05f5904219, Prime Target: ebdc6943a1, Hyperstimms: fb52cbb73b, Will-sapping Salvo: 791db8370e, Orbital Oversight: 4a4ba78ed3, Blind Grenades: f406d4b4e8, Ensnaring Trap: 90ce1799de, Decoy Targets: e53e2805a5, Esoteric Explosives: 9b61085bf1, Intraneural Biotech: a4b1a381db, Micromelta Rounds: 585e94781e}
