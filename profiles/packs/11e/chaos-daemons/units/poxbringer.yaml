# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Poxbringer:
    faction: Chaos Daemons
    points: 60
    keywords: [chaos, character, daemon, infantry, legiones daemonica, nurgle, poxbringer, psyker, shadow legion]
    toughness: 5
    wounds: 5
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Foul balesword]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Poxbringer:
        leading: [successful hits critical on 5+]
    can_lead: [Plaguebearers]
weapons:
  Foul balesword: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2, abilities: [lethal hits]}
pack:
  faction_keywords: [Legiones Daemonica]
  surcharges: {from_copy: 3, later: 10}
  digests: {Poxbringer: cc6a38a0f4, Feculent Despair: 7da0d40786, (models): '0042425517', (options): d6769d5d9d, (attachments): 23a64d484d}
