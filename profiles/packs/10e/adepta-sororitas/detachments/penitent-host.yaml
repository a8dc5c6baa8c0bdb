# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Desperate For Redemption (Absolution in Battle): ['+1 attacks: melee and charged and own penitent and if chosen', '+1 strength: melee and charged and own penitent and if chosen']
  Desperate For Redemption (Death Before Disgrace): ['fight on death 2+: own penitent and if chosen']
  Passion of the Penitent:
    source: stratagem
    cp: 1
    for: penitent
    unit: ['successful hits critical on 5+: melee and own penitent']
  Purity of Suffering:
    source: stratagem
    cp: 1
    for: penitent
    unit: ['feel no pain 4+: own penitent']
pack:
  name: Penitent Host
  enhancements:
    Psalm of Righteous Judgement: {points: 30, for: adepta sororitas}
    Verse of Holy Piety: {points: 15, for: penitent}
    Refrain of Enduring Faith:
      points: 25
      for: penitent
      rules:
        Refrain of Enduring Faith:
          leading: [invulnerable 5+]
    Catechism of Divine Penitence:
      points: 20
      for: canoness/palatine/ministorum priest
      can_lead: [Repentia Squad]
      rules:
        Catechism of Divine Penitence:
          bearer: [gains keyword penitent]
  digests: {Desperate For Redemption: 81794ea845, Passion of the Penitent: 5d4d4018fa, Lash of Guilt: c0f7a4bea1, Purity of Suffering: 70ca0e981f, Final Redemption: 154657fd3d, Boundless Zeal: e9a162c80b, Devout Fanaticism: b55f7644da, Psalm of Righteous Judgement: e392ec2ed6, Verse of Holy Piety: 3842be3342, Refrain of Enduring Faith: 92830198bf, Catechism of Divine Penitence: 9ea5846eae}
