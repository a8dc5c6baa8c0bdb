# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  The Visarch:
    faction: Aeldari
    points: 90
    keywords: [aeldari, character, epic hero, infantry, the visarch, ynnari]
    toughness: 3
    save: 2+
    wounds: 5
    leadership: 6+
    models:
    - name: Visarch
      abilities: [invulnerable 4+]
      weapons: [Asu-var]
    rules:
      Way of the Blade:
        leading: [fights first]
      Yvraine's Champion:
        leading: ['feel no pain 4+: own character and non-own the visarch']
    can_lead: [Corsair Voidreavers, Corsair Voidscarred, Guardian Defenders, Storm Guardians, Ynnari Incubi, Ynnari Kabalite Warriors, Ynnari Wyches]
    beside:
    - {keywords: [yvraine]}
weapons:
  Asu-var:
    modes:
      quicksilver stance: {range: melee, A: 8, WS: 2+, S: 4, AP: -1, D: 1, abilities: [sustained hits 2]}
      duellist stance: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2, abilities: [devastating wounds, precision]}
      mythic stance: {range: melee, A: 4, WS: 2+, S: 3, AP: -4, D: 3, abilities: [anti-epic hero 2+, precision]}
pack:
  faction_keywords: [Ynnari]
  digests: {Way of the Blade: d9e00539bb, Yvraine’s Champion: db8f7078e3, Servant of the Whispering God: c6dbb92040, (models): b67e03a022, (options): 179a2d2f87, (attachments): 28fabf13c1}
