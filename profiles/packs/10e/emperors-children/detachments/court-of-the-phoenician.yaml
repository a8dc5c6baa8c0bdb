# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Sensational Performance: ['+1 strength: melee and charged and own unit emperor''s children and if used', '+1 ap: melee and charged and own unit emperor''s children and if used']
  Contemptuous Disregard:
    source: stratagem
    cp: 1
    for: emperor's children
    unit: ['-1 to be wounded: stronger']
  Close-quarters Excruciation:
    source: stratagem
    cp: 1
    for: emperor's children
    unit: ['+1 strength: ranged and own emperor''s children and within 12', '+1 ap: ranged and own emperor''s children and within 12']
  Euphoric Inspiration:
    source: stratagem
    cp: 1
    for: emperor's children and daemon
    friendly: ['reroll charge: own unit emperor''s children']
  Prideful Superiority:
    source: stratagem
    cp: 2
    for: emperor's children
    unit: ['reroll hits: melee and character', 'reroll wounds: melee and character']
pack:
  name: Court of the Phoenician
  enhancements:
    Tears of the Phoenix:
      points: 25
      for: emperor's children
      rules:
        Tears of the Phoenix: ['ignore hit modifiers: melee', 'ignore wound modifiers: melee']
    Exalted Patron: {points: 15, for: lord exultant, can_lead: [Flawless Blades]}
    Soulstain Made Manifest: {points: 15, for: emperor's children}
    Spiritsliver:
      points: 20
      for: emperor's children and daemon prince
      rules:
        Spiritsliver:
          bearer: ['+1 strength: melee', '+1 attacks: melee']
  digests: {Sensational Performance: 7829e06751, Master of the Pageant: cf1c5a7d03, Contemptuous Disregard: 300930dfc2, Close-quarters Excruciation: bc9cc59662, Euphoric Inspiration: 1e224f509b, Prideful Superiority: 40544ca0ad, Sinuous Breach: 8cf1bac57b, Catalytic Stimulus: c8f71902b3, Tears of the Phoenix: 527a548b0c, Exalted Patron: 0fec63dd4c, Soulstain Made Manifest: 158dbda7c2, Spiritsliver: 8a233efba6}
