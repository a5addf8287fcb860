# Questions that a child could answer, to check that a model reads Chinese.
# The right option is the first, then the second, then the third, and so on in turn.
小王不吃肉。应该给他点哪道菜？: [清炒青菜, 红烧牛肉, 烤羊排]
小李喜欢安静。她会选哪个地方？: [摇滚音乐会, 图书馆, 足球场]
外面下大雨，出门应该带什么？: [太阳镜, 风筝, 雨伞]
他口渴了。他需要什么？: [一杯水, 一双鞋, 一本书]
