# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Patient Hunter: ['sustained hits 1: ranged and own t''au empire and if it is round three or later']
  Patient Hunter (Guided): ['ignore hit modifiers: ranged and own t''au empire and if it is guided in round three or later']
  A Tempting Trap:
    source: stratagem
    cp: 1
    for: t'au empire
    unit: ['+1 to wound: ranged and if the target is on an objective and it is round three or later']
  Point-blank Ambush:
    source: stratagem
    cp: 1
    for: t'au empire
    unit: ['+1 ap: ranged and within 9 and if it is round three or later']
  Coordinate to Engage:
    source: stratagem
    cp: 1
    for: t'au empire
    unit: ['+1 skill: ranged and if the target is spotted', 'ignores cover: ranged and own unit markerlight and if the target is spotted']
  Photon Grenades:
    source: stratagem
    cp: 1
    for: t'au empire and grenades
    turn: opponents
    unit: [-2 to be charged]
pack:
  name: Kauyon
  points: 2
  enhancements:
    Precision of the Patient Hunter:
      points: 15
      for: t'au empire
      rules:
        Precision of the Patient Hunter:
          bearer: ['+1 to hit: ranged', '+1 to wound: ranged and if it is round three or later']
    Through Unity, Devastation:
      points: 30
      for: t'au empire and non-shaper
      rules:
        Through Unity, Devastation:
          friendly: ['lethal hits: ranged and if it is guided by the bearer''s unit']
    Exemplar of the Kauyon: {points: 20, for: t'au empire and non-shaper}
    Solid-image Projection Unit: {points: 20, for: t'au empire}
  digests: {Patient Hunter: 527bf8564c, A Tempting Trap: 5a59f72948, Point-blank Ambush: daa488ad17, Coordinate to Engage: 09b061db90, Wall of Mirrors: 6580542f68, Combat Embarkation: b76cf2e1ea, Photon Grenades: b21572dedc, Exemplar of the Kauyon: daab4eb256, Precision of the Patient Hunter: 8fa035dc66, Solid-image Projection Unit: c90481db50, 'Through Unity, Devastation': 68ab92db64}
