new-root = 场景变换
