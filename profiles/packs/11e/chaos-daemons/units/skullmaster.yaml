# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Skullmaster:
    faction: Chaos Daemons
    points: 85
    keywords: [chaos, character, daemon, khorne, legiones daemonica, mounted, shadow legion, skullmaster]
    toughness: 7
    save: 3+
    wounds: 6
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Juggernaut’s bladed horn, Blade of blood]
    rules:
      Skullmaster's Fury:
        leading: ['devastating wounds: melee and charged and weapon juggernaut''s bladed horn']
    can_lead: [Bloodcrushers]
weapons:
  Blade of blood: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 3}
  Juggernaut’s bladed horn: {range: melee, A: 4, WS: 4+, S: 6, AP: -1, D: 1, abilities: [extra attacks, lance]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Skullmaster’s Fury: e8b843db32, Devastating Charge: 91fefc614c, (models): 6f5657253b, (options): 8655307cb2, (attachments): 77df335389}
