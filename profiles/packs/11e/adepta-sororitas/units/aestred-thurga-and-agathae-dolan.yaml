# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Aestred Thurga and Agathae Dolan:
    faction: Adepta Sororitas
    points: 80
    keywords: [adepta sororitas, aestred thurga, aestred thurga and agathae dolan, agathae dolan, character, epic hero, grenades, imperium, infantry]
    toughness: 3
    models:
    - name: Agathae Dolan
      save: 6+
      wounds: 3
      leadership: 7+
      abilities: [invulnerable 4+]
      weapons: [Bolt pistol, Scribe’s staff]
    - name: Aestred Thurga
      save: 2+
      wounds: 4
      leadership: 6+
      abilities: [invulnerable 4+]
      weapons: [Blade of Vigil, Bolt pistol]
      rules:
        Auto-Tapestry of the Emperor's Judgement:
          leading: [devastating wounds]
    can_lead: [Battle Sisters Squad, Celestian Insidiants, Celestian Sacresants, Dominion Squad, Retributor Squad, Sisters Novitiate Squad, Sanctifiers]
weapons:
  Blade of Vigil: {range: melee, A: 4, WS: 2+, S: 5, AP: -2, D: 2}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Scribe’s staff: {range: melee, A: 3, WS: 4+, S: 4, AP: 0, D: 1}
pack:
  faction_keywords: [Adepta Sororitas]
  digests: {Auto-Tapestry of the Emperor’s Judgement: 308022d42e, Recount the Deeds of the Saints: 7be864b362, (models): a53dee567b, (options): 830578b0c1}
