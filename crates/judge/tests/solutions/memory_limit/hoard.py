def jump(nums):
    hoard = []
    while True:
        hoard.append([1] * 1000000)
