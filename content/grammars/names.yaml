name: [Sel Dava, Gor Zakka, Tan Orvis, Mira Kesh, Vad Ruun, Ulo Par]
